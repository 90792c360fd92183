package play

import (
	"context"

	"dam/internal/calendar"
)

// Topic is what a question is about. Its value is a stable code.
type Topic string

// The topics that every slot has.
const (
	AskResign         Topic = "resign"
	AskDraw           Topic = "draw"
	AskResignUnplayed Topic = "resign-unplayed" // which does not count
	AskNew            Topic = "new"
)

// Question asks before something is thrown away.
type Question struct {
	Topic Topic
	Yes   Action
	// Leaves says that the game cannot go on without a yes, so that no is [Leave].
	Leaves bool
	// Settings are those of the game that would begin, and Day that of the game that would go.
	Settings *Settings
	Day      *calendar.Day
}

// askedBy has the topic of each action that asks first.
var askedBy = map[Action]Topic{Resign: AskResign, AskToDraw: AskDraw, NewGame: AskNew}

// Ask returns a slot's question about a topic, or nil if there is no such thing
// to ask as the game stands. It changes nothing. The choice is that of [AskNew].
func (l Loaded) Ask(ctx context.Context, slot Slot, topic Topic, choice Choice) (*Question, error) {
	switch {
	case l.Obstacle != nil && topic == l.Obstacle.Topic:
		return l.Obstacle, nil
	case l.Game.Match.IsOver():
		return nil, nil
	case (topic == AskResign || topic == AskResignUnplayed) && !l.Game.HasMoved():
		return &Question{Topic: AskResignUnplayed, Yes: ResignNow}, nil
	case topic == AskResign:
		return &Question{Topic: topic, Yes: ResignNow}, nil
	case topic == AskDraw:
		return &Question{Topic: topic, Yes: OfferDraw}, nil
	case topic == AskNew && l.Game.InProgress():
		next, err := slot.Replace(ctx, l.Game, Command{Action: NewGame, Choice: choice})
		if err != nil {
			return nil, err
		}
		return &Question{Topic: topic, Yes: Replace, Settings: new(next.Settings())}, nil
	default:
		return nil, nil
	}
}
