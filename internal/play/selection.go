package play

import "dam/internal/game"

// Selection is [game.Selection], for the handlers.
type Selection = game.Selection

// Select is [game.Select], for the handlers.
var Select = game.Select
