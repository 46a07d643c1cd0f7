package libc

import (
	"bytes"
	"encoding/binary"

	"pegasus/internal/host/cformat"
)

const unlimited = ^uint64(0)

func (l *Library) load(address, size uint64) uint64 {
	var word [8]byte
	copy(word[:], l.m.Read(address, size))
	return binary.LittleEndian.Uint64(word[:])
}

func (l *Library) store(address, size, value uint64) {
	copy(l.m.Write(address, size), binary.LittleEndian.AppendUint64(nil, value))
}

func (l *Library) storeBytes(address uint64, text []byte) {
	copy(l.m.Write(address, uint64(len(text))), text)
}

// storeString writes text and a terminating 0.
func (l *Library) storeString(address uint64, text []byte) {
	to := l.m.Write(address, uint64(len(text))+1)
	to[copy(to, text)] = 0
}

// text returns up to limit bytes of a string in place, without its 0. To run off the object is a fault.
func (l *Library) text(address, limit uint64) []byte {
	if limit == 0 {
		return nil
	}
	rest := l.m.Rest(address)
	n := min(limit, uint64(len(rest)))
	if i := bytes.IndexByte(rest[:n], 0); i >= 0 {
		n = uint64(i)
	}
	return l.m.Read(address, min(limit, n+1))[:n]
}

func (l *Library) string(address uint64) string { return string(l.text(address, unlimited)) }

// intern returns the address of a copy of text.
func (l *Library) intern(text string) uint64 {
	if l.strings[text] == 0 {
		l.strings[text] = l.m.Allocate("a string of the C library", uint64(len(text))+1)
		l.storeString(l.strings[text], []byte(text))
	}
	return l.strings[text]
}

// stringInput reads a string only as far as it is looked at, since it may be a whole file.
type stringInput struct {
	rest     []byte // up to the end of the object
	at, seen int
}

func (s *stringInput) Skip(count int) { s.at += count }

func (s *stringInput) Peek(ahead int) int {
	i := s.at + ahead
	if s.seen = max(s.seen, i+1); i >= len(s.rest) || s.rest[i] == 0 {
		return cformat.End
	}
	return int(s.rest[i])
}

// parse gives read the string at address, and then counts what it looked at as read.
func (l *Library) parse(address uint64, read func(cformat.Input)) {
	in := &stringInput{rest: l.m.Rest(address)}
	read(in)
	l.m.Read(address, uint64(in.seen))
}
