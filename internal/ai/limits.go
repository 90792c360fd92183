package ai

import "time"

const (
	// MinSelectiveDepth is the depth that the selective search finishes before it
	// heeds a limit, and to which it cuts no line short. Only self-play does without, by [Limits.Enough] and [Hasty].
	MinSelectiveDepth = 6

	// GraceNodes is how long a search may ignore its limits to reach its least
	// depth. Ordinary play needs far fewer, so there a late or hurried search is
	// still sound. Among many flying kings a single ply can take a thousand times as many.
	GraceNodes = 300_000

	// lineNodes is what the selective search may spend, past its limits, on the
	// captures that end its expected line.
	lineNodes = 16_000

	// pollEvery is the number of nodes between looks at the limits: about 0.1 ms.
	pollEvery = 1024
)

// Limits says when a search ends. A zero field sets no limit. Only the end of
// the context stops a search that has neither its least depth nor [GraceNodes].
type Limits struct {
	Depth int // of the selective search
	Nodes uint64
	// Enough is the nodes after which the selective search begins no new depth, even before its least.
	Enough   uint64
	Deadline time.Time
	// Poll is called many times a millisecond. It may block to pause the search,
	// and it ends the search by returning false.
	Poll func() bool
}

// within returns the limits with no more than so many nodes, unless that is 0.
func (l Limits) within(nodes uint64) Limits {
	if nodes != 0 && (l.Nodes == 0 || nodes < l.Nodes) {
		l.Nodes = nodes
	}
	return l
}

func (l *Limits) spent(nodes uint64) bool {
	return l.Poll != nil && !l.Poll() ||
		l.Nodes != 0 && nodes >= l.Nodes ||
		!l.Deadline.IsZero() && time.Now().After(l.Deadline)
}

// visit counts a node and now and then checks the limits. Once the search is
// stopped, every loop over moves must end, and the scores returned mean nothing.
func (s *Searcher) visit() {
	s.nodes++
	if s.nodes%pollEvery == 0 {
		s.poll()
	}
}

func (s *Searcher) poll() {
	spent := s.limits.spent(s.nodes)
	s.stopped = s.stopped || s.isCancelled() || spent && (s.deepEnough || s.nodes >= GraceNodes)
}

func (s *Searcher) isCancelled() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}

// proceed starts the next stage of a search, even if a limit stopped the last.
func (s *Searcher) proceed(limits Limits) {
	s.limits, s.stopped, s.deepEnough = limits, s.isCancelled(), false
}
