package nest

import (
	"math/bits"
	"slices"

	"pegasus/internal/affine"
	"pegasus/internal/alias"
	"pegasus/internal/source"
)

// placed returns an array with its address, which one of the nest's own gets at its first use.
func (w *writer) placed(a *array) *array {
	if !a.own {
		return a
	}
	if w.storage[a] == nil {
		object := w.allocate(identifier(a.name), a.bytes(), w.loops[0].Pos)
		w.storage[a] = &array{base: affine.Constant(int64(object.Storage.Address)), objects: alias.Set{object},
			strides: mapped(a.ownStrides(), affine.Constant)}
	}
	return w.storage[a]
}

func (a *array) ownStrides() []int64 {
	strides, stride := make([]int64, len(a.extents)), int64(a.size)
	for d := range slices.Backward(strides) {
		strides[d], stride = stride, stride*a.extents[d]
	}
	return strides
}

// bytes returns the size of one of the nest's own arrays.
func (a *array) bytes() int64 {
	if a.isRegister() {
		return 0
	}
	return a.ownStrides()[0] * a.extents[0]
}

// roundUp returns the RAM that holds so many bytes.
func roundUp(bytes int64) int64 { return 1 << bits.Len64(uint64(max(bytes, 16)-1)) }

// ownBytes returns the RAM that a tree's own arrays take on the chip.
func ownBytes(tree []*item) (bytes int64) {
	for _, a := range arraysOf(tree) {
		if a.own && !a.isRegister() && !a.window.Cached {
			bytes += roundUp(a.bytes())
		}
	}
	return bytes
}

func (p *program) allocate(name string, size int64, at source.Pos) *alias.Object {
	storage := p.Place(name, at, uint64(size))
	p.objects++
	return &alias.Object{ID: p.objects - 1, Name: storage.Name, Kind: alias.Local, Storage: storage}
}
