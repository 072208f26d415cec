/** One change that the user has made: an entry of the log, a token's move, an edit in a form. */
export interface Step {
  readonly name: string;
  /** Whether there is nothing left to take back, so that undo passes over it. */
  obsolete?(): boolean;
  /** Takes it back, and gives the step that takes that back in turn, if there is one. */
  revert(): Step | null | Promise<Step | null>;
}
