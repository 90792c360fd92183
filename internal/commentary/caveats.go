package commentary

import "dam/internal/coach"

// hedges has the words for a promise that is not proved. A motif that is missing here is not mentioned unless it is proved.
var hedges = map[coach.Motif]string{
	coach.WinsPieces: "maybe.win", coach.WinsKing: "maybe.win-king", coach.Crowns: "maybe.crown", coach.LosesLess: "maybe.lose-less",
	coach.Sacrifice: "maybe.win-for", coach.WinsExchange: "maybe.win-for", coach.TradesEvenly: "maybe.win-for",

	coach.LosesPieces: "maybe.lose", coach.LosesLater: "maybe.lose",
	coach.AllowsSacrifice: "maybe.lose-for", coach.LosesExchange: "maybe.lose-for", coach.LosesExchangeLater: "maybe.lose-for", coach.GivesBack: "maybe.lose-for",
	coach.LosesKing: "maybe.lose-king", coach.GivesKing: "maybe.lose-king", coach.AllowsCrown: "maybe.concede",
	coach.AllowsEnd: "maybe.lose-game", coach.AllowsRepetition: "maybe.draw", coach.AllowsQuietDraw: "maybe.draw",
	coach.Trades: "why.weakens",
}

// price says what a line loses beside its gain, or gains beside its loss, where the reason's
// own sentence leaves that out. A line that decides the game has no price.
func (v Voice) price(r coach.Reason) string {
	say := func(key string, holds bool) string {
		if !holds {
			return ""
		}
		return v.fill("price."+key, r)
	}
	has := func(k coach.Kings) bool { return r.Kings&k != 0 }
	isAboutKings := r.Motif == coach.WinsKing || r.Motif == coach.Crowns || r.Motif == coach.GivesKing || r.Motif == coach.AllowsCrown
	count := say("count", isAboutKings && r.Won > 0 && r.Lost > 0)

	switch r.Motif {
	case coach.Sacrifice, coach.WinsPieces, coach.WinsExchange, coach.WinsKing, coach.Crowns, coach.Recaptures,
		coach.KeepsAll, coach.LosesLess, coach.TradesEvenly, coach.TradesAhead:
		return sentences(count, say("lost", isAboutKings && r.Won == 0 && r.Lost > 0),
			say("king-lost", has(coach.KingLost) && !has(coach.KingTaken)),
			say("king-conceded", has(coach.KingConceded) && r.Motif != coach.Crowns), say("king-too", has(coach.KingConceded) && r.Motif == coach.Crowns))
	case coach.AllowsSacrifice, coach.LosesPieces, coach.LosesKing, coach.LosesExchange, coach.LosesLater, coach.LosesExchangeLater,
		coach.GivesKing, coach.GivesBack, coach.AllowsCrown:
		return sentences(count, say("won", isAboutKings && r.Won > 0 && r.Lost == 0),
			say("king-taken", has(coach.KingTaken) && !has(coach.KingLost)), say("king-made", has(coach.KingMade)))
	default:
		return ""
	}
}
