package libc

import "bytes"

var stringFunctions = map[string]Function{
	"memcpy":  {3, memmove},
	"memmove": {3, memmove},
	"memset":  {3, memset},
	"memcmp":  {3, memcmp},
	"bcmp":    {3, memcmp},
	"memchr":  {3, memchr},
	"strlen":  {1, func(l *Library, a []uint64) uint64 { return l.length(a[0], unlimited) }},
	"strnlen": {2, func(l *Library, a []uint64) uint64 { return l.length(a[0], a[1]) }},
	"strcmp":  {2, func(l *Library, a []uint64) uint64 { return l.compare(a[0], a[1], unlimited) }},
	"strncmp": {3, func(l *Library, a []uint64) uint64 { return l.compare(a[0], a[1], a[2]) }},
	"strcpy":  {2, strcpy},
	"stpcpy":  {2, func(l *Library, a []uint64) uint64 { return strcpy(l, a) + l.length(a[0], unlimited) }},
	"strncpy": {3, strncpy},
	"strcat":  {2, func(l *Library, a []uint64) uint64 { return l.concatenate(a[0], a[1], unlimited) }},
	"strncat": {3, func(l *Library, a []uint64) uint64 { return l.concatenate(a[0], a[1], a[2]) }},
	"strdup":  {1, func(l *Library, a []uint64) uint64 { return l.duplicate(a[0], unlimited) }},
	"strndup": {2, func(l *Library, a []uint64) uint64 { return l.duplicate(a[0], a[1]) }},
	"strchr":  {2, strchr},
	"strrchr": {2, strrchr},
	"strstr":  {2, strstr},
	"strspn":  {2, func(l *Library, a []uint64) uint64 { return l.span(a[0], a[1], true) }},
	"strcspn": {2, func(l *Library, a []uint64) uint64 { return l.span(a[0], a[1], false) }},
	"strpbrk": {2, strpbrk},
	"strtok":  {2, strtok},
}

// until reads up to the first stop, or limit bytes, and returns what precedes it. To run off the object is a fault.
func (l *Library) until(address, limit uint64, stop byte) []byte {
	if limit == 0 {
		return nil
	}
	rest := l.m.Rest(address)
	n := min(limit, uint64(len(rest)))
	if i := bytes.IndexByte(rest[:n], stop); i >= 0 {
		n = uint64(i)
	}
	return l.m.Read(address, min(limit, n+1))[:n]
}

// text returns a string in place, without its 0.
func (l *Library) text(address, limit uint64) []byte   { return l.until(address, limit, 0) }
func (l *Library) length(address, limit uint64) uint64 { return uint64(len(l.text(address, limit))) }

func (l *Library) terminated(address uint64) []byte {
	return l.m.Read(address, l.length(address, unlimited)+1)
}

func memmove(l *Library, a []uint64) uint64 {
	l.m.Move(a[0], a[1], a[2])
	return a[0]
}

func memset(l *Library, a []uint64) uint64 {
	to := l.m.Write(a[0], a[2])
	for i := range to {
		to[i] = byte(a[1])
	}
	return a[0]
}

func memcmp(l *Library, a []uint64) uint64 {
	return difference(l.m.Read(a[0], a[2]), l.m.Read(a[1], a[2]))
}

func (l *Library) compare(x, y, limit uint64) uint64 {
	return difference(l.text(x, limit), l.text(y, limit))
}

// difference subtracts the first pair of unequal bytes. The shorter text goes on with a 0.
func difference(x, y []byte) uint64 {
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	return first(x) - first(y)
}

func first(text []byte) uint64 {
	if len(text) == 0 {
		return 0
	}
	return uint64(text[0])
}

func memchr(l *Library, a []uint64) uint64 {
	if n := uint64(len(l.until(a[0], a[2], byte(a[1])))); n < a[2] {
		return a[0] + n
	}
	return 0
}

func strcpy(l *Library, a []uint64) uint64 {
	l.storeString(a[0], l.text(a[1], unlimited))
	return a[0]
}

func strncpy(l *Library, a []uint64) uint64 {
	from, to := l.text(a[1], a[2]), l.m.Write(a[0], a[2])
	clear(to[copy(to, from):])
	return a[0]
}

func (l *Library) concatenate(to, from, limit uint64) uint64 {
	l.storeString(to+l.length(to, unlimited), l.text(from, limit))
	return to
}

func (l *Library) duplicate(from, limit uint64) uint64 {
	text := l.text(from, limit)
	to := l.m.Allocate(uint64(len(text))+1, 1)
	if to != 0 {
		l.storeString(to, text)
	}
	return to
}

func strchr(l *Library, a []uint64) uint64 {
	return found(a[0], bytes.IndexByte(l.terminated(a[0]), byte(a[1])))
}

func strrchr(l *Library, a []uint64) uint64 {
	return found(a[0], bytes.LastIndexByte(l.terminated(a[0]), byte(a[1])))
}

func strstr(l *Library, a []uint64) uint64 {
	return found(a[0], bytes.Index(l.text(a[0], unlimited), l.text(a[1], unlimited)))
}

func found(address uint64, index int) uint64 {
	if index < 0 {
		return 0
	}
	return address + uint64(index)
}

// span counts the leading bytes of a string that are all in a set, or all outside it.
func (l *Library) span(address, set uint64, inside bool) (n uint64) {
	members := l.text(set, unlimited)
	for ; ; n++ {
		if c := l.m.Read(address+n, 1)[0]; c == 0 || bytes.IndexByte(members, c) >= 0 != inside {
			return n
		}
	}
}

func strpbrk(l *Library, a []uint64) uint64 {
	if at := a[0] + l.span(a[0], a[1], false); l.load(at, 1) != 0 {
		return at
	}
	return 0
}

func strtok(l *Library, a []uint64) uint64 {
	if a[0] != 0 {
		l.nextToken = a[0]
	}
	start := l.nextToken + l.span(l.nextToken, a[1], true)
	end := start + l.span(start, a[1], false)
	l.nextToken = end
	if end == start {
		return 0
	}
	if l.load(end, 1) != 0 {
		l.store(end, 1, 0)
		l.nextToken++
	}
	return start
}
