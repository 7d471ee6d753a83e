// Buffers that start on a cache line, for whole-vector loads and stores.
#ifndef BITSOLVE_BITBOARD_SIMD_ALIGNED_H_
#define BITSOLVE_BITBOARD_SIMD_ALIGNED_H_

#include <cstddef>
#include <memory>
#include <new>

namespace bitsolve {

inline constexpr size_t kCacheLineBytes = 64;

// The elements start out unset, so that pages never used cost no memory.
template <class T>
class AlignedBuffer {
 public:
  explicit AlignedBuffer(size_t size)
      : data_(static_cast<T*>(::operator new(size * sizeof(T), kAlignment))),
        size_(size) {}

  T* data() const { return data_.get(); }
  size_t size() const { return size_; }

 private:
  static constexpr std::align_val_t kAlignment{kCacheLineBytes};

  struct Free {
    void operator()(T* data) const { ::operator delete(data, kAlignment); }
  };

  std::unique_ptr<T, Free> data_;
  size_t size_;
};

}  // namespace bitsolve

#endif  // BITSOLVE_BITBOARD_SIMD_ALIGNED_H_
