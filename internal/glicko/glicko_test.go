package glicko

import (
	"math"
	"testing"
)

// The paper rounds along the way, so its last digit can be one off.
func TestThePapersWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{Value: 1400, Deviation: 30}, 1},
		Result{Rating{Value: 1550, Deviation: 100}, 0},
		Result{Rating{Value: 1700, Deviation: 300}, 0},
	)
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("%+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestAnUpsetRaisesTheVolatility(t *testing.T) {
	before := Rating{800, 60, Volatility}
	after := before.After(Result{Rating{2400, 60, Volatility}, 1})
	if after.Volatility <= before.Volatility || after.Value <= before.Value || after.Value > 900 {
		t.Errorf("%+v", after)
	}
}
