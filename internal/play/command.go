package play

import (
	"errors"

	"dam/internal/game"
)

// Action is what a button does. Its value is that of the form's field "do".
type Action string

// The actions.
const (
	Tap       Action = ""
	Release   Action = "release" // the selected piece
	Reply     Action = "reply"
	ShowHint  Action = "hint"
	Undo      Action = "undo"
	Redo      Action = "redo"
	AskToDraw Action = "draw" // asks first
	OfferDraw Action = "draw-now"
	Resign    Action = "resign" // asks first
	ResignNow Action = "resign-now"
	Cancel    Action = "cancel"    // changes nothing: no to a question
	MakeRoom  Action = "make-room" // yes to a slot's obstacle
	Leave     Action = "leave"     // no to it: the player goes elsewhere

	Careful    Action = "careful" // Pas på on
	Careless   Action = "careless"
	PlayAnyway Action = "insist" // the move that Pas på has warned of

	Again     Action = "again"
	Next      Action = "next" // opponent
	WithBuddy Action = "buddy"
	NewGame   Action = "new" // asks first, over a game in progress
	Replace   Action = "replace"
)

// Buttons lists the actions that a game's form can name.
var Buttons = []Action{
	Release, Reply, ShowHint, Undo, Redo, OfferDraw, AskToDraw, Resign, ResignNow, Cancel, MakeRoom, Leave,
	Careful, Careless, PlayAnyway, Again, Next, WithBuddy, Replace,
}

// ErrNoSuchAction reports an action that the slot does not have.
var ErrNoSuchAction = errors.New("play: no such action")

// Command is one thing that the player did.
type Command struct {
	Action Action
	// Stamp is nil if the command means the same whatever game the slot holds.
	Stamp *Stamp
	// Page names the page that sent the command, or is 0.
	Page uint32
	// From is the selection that the player saw. It replaces the stored one, which another tab may have made.
	From []game.Square
	// Square is the one tapped, or nil for a light one.
	Square *game.Square
	// Warned is the move that [PlayAnyway] is a yes to.
	Warned []game.Square
	// Choice describes the game for [NewGame] and [Replace].
	Choice Choice
	// Scripted says that the page's script sent the command. The script asks for the computer's
	// move itself if the answer lacks it. For any other page, the computer moves at once.
	Scripted bool
}
