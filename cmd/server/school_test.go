package main

import (
	"strings"
	"testing"
	"time"

	"dam/internal/lab/load"
	"dam/internal/opponent"
	"dam/internal/testkit/wait"
)

func TestPupilsGetThroughTheirDayUnderTheDefaultLimits(t *testing.T) {
	t.Parallel()
	server := launch(t, t.TempDir(), "--rate-limit", "1000")
	crowd := load.Crowd{URL: server.url, School: true, Friends: 2, Levels: opponent.IDs(), Pause: 10 * time.Millisecond, Duration: wait.Limit}
	report, err := crowd.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(report.String()), " ")
	for _, want := range []string{"whole review 4 answers", "Lessons done: 12", "two people finished: 2", "No errors"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%v", want, report)
		}
	}
}
