package files

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// Kubernetes' largest cluster takes about 3 GiB and 500,000 objects, and etcd holds no object above 1.5 MiB.
const (
	maxBytes     = 32 << 30
	maxDocuments = 5_000_000
	// maxPieceBytes is for what is parsed in one piece: an object, or a list that cannot be read item by item.
	maxPieceBytes = 256 << 20
	// These are for an object that is decoded, where a value as short as {} can become a struct of 400 bytes. A replay copies a pod many times.
	maxObjectBytes, maxObjectValues, maxObjectMemory = 16 << 20, 250_000, 16 << 20
	// largeObject is several times the memory that an ordinary pod or node takes.
	largeObject = 64 << 10
)

// limit grows with the size of the files on disk, so that a large cluster loads and a small file cannot expand to one.
type limit struct {
	// floor is allowed whatever the size, and perByte for each byte on disk if that is more.
	floor, perByte int64
	// exceeded is the message, with a place for the amount.
	exceeded string
	// unit is what the message counts in.
	unit int64
}

// The limits on one piece. Parsing takes up to 25 times its bytes in memory, and some 400 bytes for each value.
var (
	pieceBytes  = limit{32 << 20, 25, "it unpacks to an object or a list of over %s MiB", 1 << 20}
	pieceValues = limit{1_000_000, 1, "it unpacks to an object or a list with over %s values", 1}
)

// The limits on all files together. gzip packs a cluster to a hundredth at best, and a run of one letter to a thousandth.
var (
	totalBytes   = limit{16 << 20, 500, "it unpacks to over %s MiB", 1 << 20}
	totalValues  = limit{3_000_000, 15, "it unpacks to over %s values", 1}
	totalAliased = limit{100 << 20, 10, "its YAML aliases expand to over %s MiB", 1 << 20}
	totalMemory  = limit{256 << 20, 300, "its objects take over %s MiB of memory", 1 << 20}
	largeMemory  = limit{128 << 20, 20, "its large objects take over %s MiB of memory", 1 << 20}
)

// limitError refuses a file that may well be valid.
type limitError string

func (e limitError) Error() string { return string(e) }

func overLimit(format string, amount any) error {
	return limitError(fmt.Sprintf(format, amount) + ", which is whynode's limit")
}

// budget counts what all the files of one read have taken, so that splitting them up or archiving them gets round no limit.
type budget struct {
	// onDisk and aliased are also used by the goroutines that parse.
	onDisk, aliased atomic.Int64
	bytes, values   int64
	// memory is that of the objects which are kept, and large the part of it by which they exceed largeObject.
	memory, large int64
	// hasSnapshot lifts the limits on values and memory in all, since whatever whynode has saved must open again.
	hasSnapshot bool
}

func (b *budget) check(l limit, amount int64) error {
	allowed := max(l.floor, l.perByte*b.onDisk.Load())
	if amount <= allowed {
		return nil
	}
	exceeded := overLimit(l.exceeded, prose.Number(int(allowed/l.unit)))
	return fmt.Errorf("%w for files of this size. If it is gzipped or archived, unpack it first", exceeded)
}

// checkTotals gives the first limit on all files together that has been exceeded.
func (b *budget) checkTotals() error {
	if err := cmp.Or(b.check(totalBytes, b.bytes), b.check(totalAliased, b.aliased.Load())); err != nil || b.hasSnapshot {
		return err
	}
	return cmp.Or(b.check(totalValues, b.values), b.check(totalMemory, b.memory), b.check(largeMemory, b.large))
}

// parse counts a piece that is about to be parsed.
func (b *budget) parse(piece []byte) error {
	values := countValues(piece)
	// JSON writes each of these as an escape of six bytes.
	size := int64(len(piece)) + 5*countMarks(piece, "<", ">", "&")
	if err := cmp.Or(b.check(pieceValues, values), b.check(pieceBytes, size)); err != nil {
		return err
	}
	b.values += values
	return b.checkTotals()
}

// keep counts something that stays in memory.
func (b *budget) keep(size int64) error {
	b.memory += size
	b.large += max(0, size-largeObject)
	return b.checkTotals()
}

// keepObject counts a decoded object of some size.
func (b *budget) keepObject(kind model.Kind, size int64) error {
	switch {
	case size > maxObjectMemory:
		return overLimit("it has an object that takes over %d MiB of memory", maxObjectMemory>>20)
	case kind == model.DeviceSlices: // A cluster may have thousands of large ones, so they count only towards the total.
		b.memory += size
		return b.checkTotals()
	default:
		return b.keep(size)
	}
}

// release undoes keep.
func (b *budget) release(size int64) {
	b.memory -= size
	b.large -= max(0, size-largeObject)
}

// countValues counts the marks that come before or after each value, so it errs on the high side.
func countValues(piece []byte) int64 { return countMarks(piece, ",", "{", "[", "- ", "\n") }

func countMarks(piece []byte, marks ...string) (count int64) {
	for _, mark := range marks {
		count += int64(bytes.Count(piece, []byte(mark)))
	}
	return count
}

// checkDecodable refuses an object that would take too much memory, before it is decoded.
func checkDecodable(document []byte) error {
	switch {
	case len(document) > maxObjectBytes:
		return overLimit("it has an object of over %d MiB", maxObjectBytes>>20)
	case len(document) > maxObjectValues && countValues(document) > maxObjectValues:
		return overLimit("it has an object with over %s values", prose.Number(maxObjectValues))
	default:
		return nil
	}
}

// diskReader counts the bytes of a file that is in no archive.
type diskReader struct {
	io.Reader
	budget *budget
}

func (r diskReader) Read(buffer []byte) (int, error) {
	n, err := r.Reader.Read(buffer)
	r.budget.onDisk.Add(int64(n))
	return n, err
}
