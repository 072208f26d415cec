clock-advance = Let time pass
clock-minutes = 5 minutes
clock-hour = 1 hour
clock-night = 1 night
clock-day = 1 day
clock-week = 1 week
clock-month = 1 month
clock-other = Other…
clock-bad-span = Type a length of time, such as 3 or 1.5. Minutes are whole.
clock-count = Length
clock-unit = Unit
clock-unit-minute = minutes
clock-unit-hour = hours
clock-unit-day = days
clock-unit-week = weeks
clock-until = Until { $day }, { $time }
clock-everyone = For everyone
clock-no-change = no change
clock-deaths = { $names } will die.
clock-accept = { $deaths ->
    [0] Let { $span } pass
    [one] Let { $span } pass: 1 death
   *[other] Let { $span } pass: { $deaths } deaths
}
clock-correct = Correct the date
clock-correct-hint = Only the date changes: no time passes for the characters.
clock-date = Date and time
