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
	OfferDraw Action = "draw"
	AskToDraw Action = "ask-draw"
	Resign    Action = "resign" // asks first
	ResignNow Action = "resign-now"
	Cancel    Action = "cancel"    // changes nothing: no to a question
	MakeRoom  Action = "make-room" // yes to a table's obstacle
	Leave     Action = "leave"     // no to it: the player goes elsewhere

	Careful  Action = "careful" // Pas på on
	Careless Action = "careless"
	Insist   Action = "insist" // on a move that it has held back

	Again     Action = "again"
	Next      Action = "next" // opponent
	WithBuddy Action = "buddy"
	NewGame   Action = "new" // asks first, over a game in progress
	Replace   Action = "replace"
)

// Buttons lists the actions that a game's form can name.
var Buttons = []Action{
	Release, Reply, ShowHint, Undo, Redo, OfferDraw, AskToDraw, Resign, ResignNow, Cancel, MakeRoom, Leave,
	Careful, Careless, Insist, Again, Next, WithBuddy, Replace,
}

// ErrNoSuchAction reports an action that the table does not have.
var ErrNoSuchAction = errors.New("play: no such action")

// Command is one thing that the player did.
type Command struct {
	Action Action
	// Stamp is nil if the command means the same whatever game the table holds.
	Stamp *Stamp
	// Page names the page that sent the command, or is 0.
	Page uint32
	// From is the selection that the player saw, which goes before the stored
	// one. It is nil if the page may have drawn its stamp before its last taps.
	From *[]game.Square
	// Square is the one tapped, or nil for a light one.
	Square *game.Square
	// Doubted is the move that [Insist] is a yes to.
	Doubted []game.Square
	// Choice describes the game for [NewGame] and [Replace].
	Choice Choice
	// AndReply has the computer answer at once, for a page with no script to ask for that.
	AndReply bool
	// IfQuick has it answer at once only if that takes milliseconds, which saves the script a request.
	IfQuick bool
	// CountLater leaves a result of the reply for the next request to count. The script asks
	// for a reply so, since the player may take their move back before they see it.
	CountLater bool
}
