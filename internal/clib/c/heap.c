// The heap. Its state is ordinary memory, so the bench and the kernel may free each other's blocks.
//
// A slot is a header, a gap, the block and another gap. Slots come in four sizes to each doubling, and
// are never split or joined. Freed ones queue by size, and wait so that the host sees a use after free.

// These tell the host which bytes are a block. A circuit leaves them out. Block 0 is a request that failed.
void __pegasus_allocated(uintptr_t block, size_t size);
void __pegasus_freed(uintptr_t block);
void __pegasus_check_block(uintptr_t block);

// internal/host/memory knows the bounds and the header's place too.
#define HEAP_START 0x50000000u
#define HEAP_SIZE 0x70000000u
enum { LINE = 64, HEADER_DISTANCE = 32, OVERHEAD = 48, CLASSES = 96, QUARANTINE = 64 << 10 };

struct header {
  uintptr_t next; // block in the queue
  uint32_t size, class;
};

static struct queue {
  uintptr_t first, last;
  size_t bytes;
} queues[CLASSES];

static uintptr_t unused = HEAP_START + LINE;

INLINE struct header *header_of(uintptr_t block) { return (struct header *)(block - HEADER_DISTANCE); }

INLINE uint32_t class_of(uint32_t size) {
  uint32_t lines = (size + OVERHEAD - 1) / LINE, shift = 29 - __builtin_clz(lines | 4);
  return 4 * shift + (lines >> shift);
}

INLINE uint32_t slot_size(uint32_t class) { return (class < 4 ? class + 1 : (class % 4 + 5) << (class / 4 - 1)) * LINE; }

INLINE void *refuse(size_t size) {
  __pegasus_allocated(0, size);
  return NULL;
}

INLINE void *allocate(size_t size, size_t align) {
  if (size > HEAP_SIZE || align > HEAP_SIZE)
    return refuse(size);
  uint32_t class = class_of(size), slot = slot_size(class);
  struct queue *queue = &queues[class];
  uintptr_t block = (unused + align - 1) & -align;
  bool full = block + slot > HEAP_START + HEAP_SIZE;
  if (queue->bytes > (full ? 0 : QUARANTINE + slot) && (queue->first & (align - 1)) == 0) {
    block = queue->first;
    queue->first = header_of(block)->next;
    queue->bytes -= slot;
  } else if (full) {
    return refuse(size);
  } else {
    unused = block + slot;
  }
  __pegasus_allocated(block, size);
  header_of(block)->size = size;
  header_of(block)->class = class;
  return (void *)block;
}

__attribute__((noinline)) void *malloc(size_t size) { return allocate(size, 1); }

__attribute__((noinline)) void free(void *pointer) {
  uintptr_t block = (uintptr_t)pointer;
  if (!block)
    return;
  __pegasus_freed(block);
  uint32_t class = header_of(block)->class;
  struct queue *queue = &queues[class];
  if (queue->bytes)
    header_of(queue->last)->next = block;
  else
    queue->first = block;
  queue->last = block;
  queue->bytes += slot_size(class);
}

void *calloc(size_t count, size_t size) {
  if (count && size && (count | size) >> 32)
    return NULL;
  size_t bytes = (size_t)(uint32_t)count * (uint32_t)size;
  void *block = malloc(bytes);
  return block ? __builtin_memset(block, 0, bytes) : NULL;
}

__attribute__((noinline)) void *realloc(void *old, size_t size) {
  if (old)
    __pegasus_check_block((uintptr_t)old);
  void *block = old && !size ? NULL : malloc(size);
  if (old && block) {
    struct header *header = header_of((uintptr_t)old);
    __builtin_memcpy(block, old, header->size < size ? header->size : size);
  }
  if (block || !size)
    free(old);
  return block;
}

INLINE void *allocate_aligned(size_t align, size_t size) { return align && !(align & (align - 1)) ? allocate(size, align) : NULL; }

void *aligned_alloc(size_t align, size_t size) { return allocate_aligned(align, size); }
void *memalign(size_t align, size_t size) { return allocate_aligned(align, size); }

int posix_memalign(void **result, size_t align, size_t size) {
  enum { ENOMEM = 12, EINVAL = 22 };
  if (align < sizeof(void *) || align & (align - 1))
    return EINVAL;
  void *block = allocate(size, align);
  if (!block)
    return ENOMEM;
  *result = block;
  return 0;
}
