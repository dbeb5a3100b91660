package files

import (
	"bytes"
	"cmp"
	"fmt"
	"io"

	"github.com/whynode-tui/whynode/model/prose"
)

const (
	// maxObject is ten times what etcd holds for one object.
	maxObject = 16 << 20
	// valueBytes is the least that a value counts as, since one as short as {} takes some 400 bytes to parse.
	valueBytes = 32
	// snapshotFactor raises the limits on all files for a snapshot, which must open however uniform its cluster is.
	snapshotFactor = 10
)

// limit grows with the size of the files on disk, so that a large cluster loads and a small file cannot expand to one.
type limit struct {
	// floor is always allowed, and perByte for each byte on disk if that is more, up to the ceiling.
	floor, perByte, ceiling int64
	// exceeded is the message, with a place for the amount.
	exceeded string
}

var (
	// onePiece is for what is parsed at once: an object, or a list that cannot be read item by item.
	onePiece = limit{maxObject, 10, 512 << 20, "it has an object or a list that unpacks to over %s MiB"}
	// gzip packs a cluster to a hundredth, and a run of one letter to a thousandth.
	allText = limit{100 << 20, 500, 32 << 30, "it unpacks to over %s MiB"}
	// The floor holds Kubernetes' 150,000 pods if they are small, however well they pack.
	allMemory = limit{512 << 20, 300, 32 << 30, "its objects take over %s MiB of memory"}

	errLargeObject = refusal(fmt.Sprintf("it has an object of over %d MiB, which is whynode's limit", maxObject>>20))
)

// refusal is the error for a file that may well be valid, and so needs no advice on how to save one.
type refusal string

func (e refusal) Error() string { return string(e) }

// budget counts what all the files of one read have taken, so that splitting them up or archiving them gets round no limit.
type budget struct {
	onDisk, text, memory int64
	// piece is the size of what is being read or parsed.
	piece       int64
	hasSnapshot bool
}

func (b *budget) check(l limit, amount, factor int64) error {
	allowed := min(factor*max(l.floor, l.perByte*b.onDisk), l.ceiling)
	if amount <= allowed {
		return nil
	}
	message := fmt.Sprintf(l.exceeded, prose.Number(int(allowed>>20))) + ", which is whynode's limit"
	if allowed < l.ceiling {
		message += " for files of this size. If it is gzipped or archived, unpack it first"
	}
	return refusal(message)
}

// checkTotals gives the first limit on all files together that has been exceeded.
func (b *budget) checkTotals() error {
	factor := int64(1)
	if b.hasSnapshot {
		factor = snapshotFactor
	}
	return cmp.Or(b.check(allText, b.text, factor), b.check(allMemory, b.memory, factor))
}

// addText counts more text of the piece at hand.
func (b *budget) addText(size int64) error {
	b.text += size
	b.piece += size
	return cmp.Or(b.check(onePiece, b.piece, 1), b.checkTotals())
}

// addValues counts what short values add to a piece that has been read, before it is parsed.
func (b *budget) addValues(piece []byte) error {
	b.piece = int64(len(piece))
	return b.addText(sizeOf(piece) - b.piece)
}

// keep counts something that stays in memory.
func (b *budget) keep(size int64) error {
	b.memory += size
	return b.checkTotals()
}

// keepObject counts a decoded object of some size.
func (b *budget) keepObject(size int64) error {
	if size > maxObject {
		return errLargeObject
	}
	return b.keep(size)
}

// sizeOf is a text's length, or more if its values are short. It errs on the high side:
// it counts the marks around values, and the characters that grow sixfold in JSON.
func sizeOf(piece []byte) int64 {
	values := 0
	for _, mark := range []string{",", "{", "[", "- ", "\n", "<", ">", "&"} {
		values += bytes.Count(piece, []byte(mark))
	}
	return int64(max(len(piece), values*valueBytes))
}

// diskReader counts the bytes of a file that is in no archive.
type diskReader struct {
	io.Reader
	budget *budget
}

func (r diskReader) Read(buffer []byte) (int, error) {
	n, err := r.Reader.Read(buffer)
	r.budget.onDisk += int64(n)
	return n, err
}
