package store

import (
	"context"
	"encoding/binary"
	"slices"
	"sync/atomic"
)

// A sweep goes through so many pages in one transaction, and in one tidying.
const sweptAtOnce, sweptInATidying = 128, 2048

// sweeper removes the traces of deleted rows that secure_delete misses. The log has their old pages. And when SQLite
// moves rows between pages, it can leave copies in a page's unused space: about one in a thousand, if rows grow.
type sweeper struct {
	isAsked    atomic.Bool
	next, left int // the page to go on from, less 1, and how many are to follow
	isLogOwed  bool
}

func (db *sqliteFile) erase() { db.sweeper.isAsked.Store(true) }

// sweep goes on with a round of the file. It is a part of [sqliteFile.tidy].
func (db *sqliteFile) sweep(ctx context.Context) error {
	s := &db.sweeper
	if s.left == 0 && !s.isAsked.Load() {
		return nil
	}
	var pages int
	if err := db.reads.GetContext(ctx, &pages, `PRAGMA page_count`); err != nil {
		return err
	}
	if s.isAsked.Swap(false) { // a round from where it stands reaches every page, however often it is asked for
		s.left, s.isLogOwed = pages, true
	}
	for swept := 0; s.left > 0 && swept < sweptInATidying; swept += sweptAtOnce {
		if s.next >= pages {
			s.next = 0
		}
		n := min(sweptAtOnce, s.left, pages-s.next)
		if err := db.writer.write(ctx, wipePages(s.next+1, s.next+n)); err != nil {
			return err
		}
		s.next, s.left = s.next+n, s.left-n
	}
	s.isLogOwed = s.isLogOwed || s.left == 0
	return nil
}

func wipePages(first, last int) change {
	return func(ctx context.Context, tx transaction) error {
		for number := first; number <= last; number++ {
			var page []byte
			err := tx.get(ctx, &page, `SELECT data FROM sqlite_dbpage WHERE pgno = $1`, number)
			if unused := unusedSpace(page); slices.ContainsFunc(unused, func(b byte) bool { return b != 0 }) {
				clear(unused)
				_, err = tx.exec(ctx, `UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1`, number, page)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
}

// unusedSpace returns what lies between the pointers and the cells of a table's leaf page, and nothing of any other page.
// See "B-tree Pages" in sqlite.org/fileformat.html. A page outside the trees cannot pass for a leaf:
// it begins with a page number, and no page number is that high.
func unusedSpace(page []byte) []byte {
	const tableLeaf, headerSize = 13, 8
	if len(page) < headerSize || page[0] != tableLeaf {
		return nil
	}
	from, to := headerSize+2*int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	if from > to || to > len(page) {
		return nil
	}
	return page[from:to]
}
