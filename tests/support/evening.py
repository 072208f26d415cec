"""Random but plausible play, for any game: it does only what sheets and views offer."""

import random

from rules.core.errors import RefusalError
from rules.core.fields import ChoiceField, FlagField, NumberField
from rules.core.forms import Targets


def some_value(rng, field):
    match field:
        case NumberField():
            return rng.randint(max(field.minimum, -2), min(field.maximum, max(field.minimum, 10)))
        case FlagField():
            return rng.random() < 0.3
        case ChoiceField() if field.choices:
            return rng.choice(field.choices).value
    return None


def some_values(rng, fields, share):
    values = {field.id: some_value(rng, field) for field in fields if rng.random() < share}
    return {id_: value for id_, value in values.items() if value is not None}


def some_action(rng, table, actor, others):
    form = table.send("get_sheet", character=actor).form
    offers = [*form.offers, *table.character(actor).prompts]
    attack = table.table.game.attack
    offer = None if rng.random() < 0.5 else rng.choice(offers)
    action, preset = (offer.action, offer.preset) if offer else (attack, {})
    described = next((each for each in form.actions if each.id == action), None)
    wanted = described.targets if described else Targets.NONE
    count = {Targets.ONE: 1, Targets.MANY: min(3, len(others))}.get(wanted, 0)
    options = some_values(rng, described.options if described else (), 0.2) | preset
    return {
        "actor": actor,
        "action": action,
        "targets": rng.sample(others, count),
        "options": options,
    }


class Evening:
    """`for _ in Evening(table, seed).play(50):` stops after each command that was accepted."""

    def __init__(self, table, seed):
        self.table = table
        self.rng = random.Random(seed)

    def play(self, commands):
        done = 0
        while done < commands:
            type_, fields = self.some_move()
            try:
                receipt = self.table.send(type_, **fields)
            except RefusalError:
                continue
            done += 1
            yield receipt

    def some_move(self):
        moves = [self.act] * 8 + [
            *(self.edit, self.flag, self.gauge, self.create, self.fight, self.fight, self.clock),
            *(self.token, self.request, self.settings, self.look_back, self.look_back, self.roll),
            self.scene,
            self.act_together,
            self.marker,
            self.gm_action,
            self.gift,
            self.note,
        ]
        return self.rng.choice(moves)()

    def cast(self):
        return [id_ for id_, each in self.table.table.state.characters.items() if each.in_play]

    def someone(self):
        return self.rng.choice(self.cast())

    def act(self):
        secrecy = self.rng.choice([None, None, None, "private", "blind"])
        action = some_action(self.rng, self.table, self.someone(), self.cast())
        return "act", action | {"secrecy": secrecy}

    def act_together(self):
        acts = [some_action(self.rng, self.table, self.someone(), self.cast()) for _ in range(3)]
        return "act_together", {"acts": acts, "secrecy": self.rng.choice([None, None, "private"])}

    def gm_action(self):
        forms = self.table.send("get_gm_actions").actions
        return self.some_form(forms, None) if forms else self.roll()

    def gift(self):
        giver = self.someone()
        actions = self.table.send("get_sheet", character=giver).form.actions
        forms = [each for each in actions if each.gift]
        return self.some_form(forms, giver) if forms else self.roll()

    def some_form(self, forms, actor):
        form = self.rng.choice(forms)
        first = form.options[0]
        typed = [each.args["value"] for each in getattr(first, "suggestions", ())] or ["1d6"]
        value = some_value(self.rng, first) or self.rng.choice(typed)
        targets = self.rng.sample(self.cast(), 2 if form.targets is Targets.MANY else 1)
        options = some_values(self.rng, form.options[1:], 0.5) | {first.id: value}
        return "act", {"actor": actor, "action": form.id, "targets": targets, "options": options}

    def roll(self):
        return "roll", {"expression": "2d6+3", "actor": self.rng.choice([None, self.someone()])}

    def edit(self):
        character = self.someone()
        sections = self.table.send("get_sheet", character=character).form.sections
        values = some_values(self.rng, self.rng.choice(sections).fields, 0.5)
        return "edit_character", {"character": character, "values": values}

    def flag(self):
        flag = self.rng.choice(["revealed", "open", "archived"])
        character = self.rng.choice(list(self.table.table.state.characters)[4:])
        if self.rng.random() < 0.2:
            name = self.rng.choice(["", "Un passant"])
            return "edit_character", {"character": character, "public_name": name}
        return "edit_character", {"character": character, flag: self.rng.random() < 0.5}

    def gauge(self):
        gauge = self.rng.choice(self.table.table.game.gauges).id
        value = self.rng.randint(-5, 20)
        target = {"character": self.someone(), "gauge": gauge}
        if value % 3:
            return "set_gauge", target | {"value": value}
        return "adjust_gauge", target | {"by": value - 8}

    def note(self):
        text = f"Indice {self.rng.randrange(100)}"
        readers = self.rng.choice([None, [], list(self.table.table.seats)[:1]])
        posted = "post_note", {"text": text, "to": readers}
        return self.rng.choice([posted, self.document(text, readers or None)])

    def document(self, text, readers):
        documents = self.table.table.state.documents
        if not documents:
            return "save_document", {"title": text}
        id_ = self.rng.choice(list(documents))
        return self.rng.choice(
            [
                ("save_document", {"title": text, "text": text}),
                ("save_document", {"document": id_, "text": f"{documents[id_].text}\n{text}"}),
                ("save_document", {"document": id_, "title": text}),
                *[("show_document", {"document": id_, "to": readers})] * 2,
                ("withdraw_document", {"document": id_, "seats": readers}),
                ("move_document", {"document": id_}),
                ("delete_document", {"document": id_}),
            ]
        )

    def marker(self):
        flags = {"present": self.rng.random() < 0.7, "gm_only": self.rng.random() < 0.3}
        text = self.rng.choice(["À plat ventre", "En alerte"])
        return "set_marker", {"character": self.someone(), "text": text, **flags}

    def create(self):
        template = self.rng.choice([each.id for each in self.table.table.game.templates] or [None])
        source = self.rng.choice([{"template": template}, {"copy_of": self.someone()}, {}])
        return "create_character", {"name": "Garde", "kind": "npc", "count": 2, **source}

    def fight(self):
        fight = self.table.snapshot().fight
        if fight is None:
            return "start_fight", {"share_initiative": self.rng.random() < 0.5}
        turn = self.rng.choice(fight.turns).id if fight.turns else "none"
        return self.rng.choice(
            [
                *[("next_turn", {})] * 4,
                ("next_round", {}),
                ("end_fight", {}),
                ("set_turn", {"turn": turn}),
                ("move_turn", {"turn": turn}),
                ("join_fight", {"fighters": [{"character": self.someone()}]}),
                ("leave_fight", {"character": self.someone()}),
            ]
        )

    def clock(self):
        return "advance_clock", {"minutes": self.rng.choice([5, 60, 480, 1440, 50_000])}

    def token(self):
        token = self.rng.choice(list(self.table.table.tokens))
        return self.rng.choice(
            [
                ("hide_token", {"token": token, "hidden": self.rng.random() < 0.4}),
                ("resize_token", {"token": token, "size": self.rng.choice([0.5, 1, 3])}),
                ("move_token", {"token": token, "x": self.rng.randint(0, 20), "y": 3}),
                ("place_token", {"character": self.someone(), "x": 1, "y": 1}),
            ]
        )

    def scene(self):
        scene = self.rng.choice(list(self.table.table.scenes))
        room = {name: self.rng.randint(1, 14) for name in ("x", "y", "width", "height")}
        return self.rng.choice(
            [
                ("create_scene", {"name": "Gare"}),
                *[("show_scene", {"scene": scene})] * 2,
                ("edit_scene", {"scene": scene, "archived": self.rng.random() < 0.3}),
                *[("set_fog", {"scene": scene, "covered": self.rng.random() < 0.6, **room})] * 3,
                ("edit_scene", {"scene": scene, "arrival": {"x": room["x"], "y": room["y"]}}),
                ("set_map", {"scene": scene, "columns": self.rng.randint(4, 30)}),
                ("place_token", {"scene": scene, "character": self.someone(), "x": 9, "y": 9}),
            ]
        )

    def request(self):
        if waiting := list(self.table.table.state.questions):
            return self.rng.choice(["answer_roll", "cancel_roll"]), {"request": waiting[0]}
        action = some_action(self.rng, self.table, self.someone(), self.cast())
        asked = {"action": action["action"], "options": action["options"]}
        return "ask_roll", {"characters": self.cast()[:2], **asked}

    def settings(self):
        pages = self.table.send("get_settings").pages
        page = self.rng.choice([each for each in pages if each.form.sections])
        values = some_values(self.rng, self.rng.choice(page.form.sections).fields, 0.3)
        return "edit_settings", {"page": page.id, "values": values}

    def look_back(self):
        entry = self.rng.choice(list(self.table.journal.entries)[-8:] or ["none"])
        type_ = self.rng.choice(["undo", "undo", "redo", "reveal"])
        return type_, {"entry": entry} | ({"through": True} if type_ == "undo" else {})
