package drill

// Action is what a button of a drill does. A tap on a square has none.
type Action string

// The actions.
const (
	ShowHint Action = "hint"
	Reveal   Action = "solution"
	Retry    Action = "retry"
	Release  Action = "release" // the piece that is selected
)
