package ai

// Score is the worth of a position to the side to move, in hundredths of a man.
type Score int32

// A win in n plies scores Win-n, so that the faster win is the better one.
const (
	Draw Score = 0
	Man  Score = 100
	Win  Score = 30000

	// tableWin, less the plies to get there, scores reaching an ending that the tables know is won.
	tableWin Score = 25000

	infinity   = Win + 1
	minDecided = 20000
)

// IsWin reports whether the score is a proven win.
func (s Score) IsWin() bool { return s >= minDecided }

// IsLoss reports whether the score is a proven loss.
func (s Score) IsLoss() bool { return s <= -minDecided }

func (s Score) isDecided() bool { return s.IsWin() || s.IsLoss() }

func lossAt(ply int) Score { return Score(ply) - Win }
