// A cache of what does not depend on the dice, from one run of a script to the next.
//
// Law: a step ends the same with a memo as without. The rules keep it by naming, in the key of each `recall`,
// all that its value is made from. What is shared and immutable is named by its address, so a value that is
// recalled can stand in the keys of others.
#pragma once

#include <bit>
#include <memory>
#include <optional>
#include <vector>

#include "sim/dice/name.hpp"

namespace areacast {

/// Turns the parts of a key into words, for a `Sink` with `take(word)` and `keep(pointer)`.
template <class Sink>
struct KeyWriter {
  Sink sink;

  template <class... Parts>
  void operator()(const Parts&... parts) {
    (write(parts), ...);
  }

 private:
  template <class Part>
  void write(const Part& part) {
    if constexpr (std::is_pointer_v<Part>) {
      sink.take(reinterpret_cast<std::uintptr_t>(part));
    } else if constexpr (std::ranges::range<Part>) {
      write(part.size());
      for (const auto& item : part) write(item);
    } else {
      sink.take(static_cast<std::uint64_t>(part));
    }
  }
  template <class Part>
  void write(const std::shared_ptr<Part>& part) {
    write(part.get());
    sink.keep(part);
  }
  template <class Kind>
  void write(const Name<Kind>& name) {
    write(&name.spelling());
  }
  template <class First, class Second>
  void write(const std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
  template <class Part>
  void write(const std::optional<Part>& part) {
    write(part.has_value());
    if (part) write(*part);
  }
};

/// For one script on one thread. The steps outlive it, and each is applied at most once in a run.
/// Nothing is evicted, and nothing is added once the memo is full.
class Memo {
 public:
  /// The value kept under the key that `describe` writes, or else what `make` gives, which holds about
  /// `bytes` on the heap. Null if it is neither kept nor has room.
  template <class Value, class Describe, class Make>
  Value* find(const Describe& describe, const Make& make, std::size_t bytes) {
    static char place_in_code = 0;  // each `make` has a type of its own, and so its own keys
    const auto write = [&](auto sink) {
      KeyWriter<decltype(sink)> key{std::move(sink)};
      key(&place_in_code);
      describe(key);
      return std::move(key.sink);
    };
    const std::uint64_t hash = write(Hasher{}).hash;
    std::unique_ptr<Entry>& bucket = buckets_[hash * split_mix::stride >> (64 - bucket_bits)];
    for (Entry* entry = bucket.get(); entry != nullptr; entry = entry->next.get()) {
      if (entry->hash == hash && write(Matcher{entry->key.words}).matched())
        return &static_cast<Holding<Value>*>(entry)->value;
    }
    return bytes_ < most_bytes ? learn<Value>(bucket, hash, write, make, bytes) : nullptr;
  }

  /// Counts memory that a `make` allocates beyond the `bytes` that were stated.
  void charge(std::size_t bytes) { bytes_ += bytes; }

 private:
  static constexpr int bucket_bits = 13;
  static constexpr std::size_t most_bytes = std::size_t{16} << 20;

  struct Key {
    std::vector<std::uint64_t> words;
    std::vector<std::shared_ptr<const void>> kept;  ///< so that no other value comes to have their addresses

    void take(std::uint64_t word) { words.push_back(word); }
    void keep(std::shared_ptr<const void> pointer) { kept.push_back(std::move(pointer)); }
  };
  struct Hasher {
    std::uint64_t hash = 0;

    void take(std::uint64_t word) { hash = std::rotl(hash, 11) + word; }
    void keep(const auto& /*pointer*/) {}
  };
  struct Matcher {
    explicit Matcher(const std::vector<std::uint64_t>& words)
        : next(words.data()), end(words.data() + words.size()) {}

    void take(std::uint64_t word) { differences |= next != end ? *next++ ^ word : 1; }
    void keep(const auto& /*pointer*/) {}
    bool matched() const { return differences == 0 && next == end; }

    const std::uint64_t* next;
    const std::uint64_t* end;
    std::uint64_t differences = 0;
  };

  struct Entry {
    virtual ~Entry() = default;
    std::uint64_t hash = 0;
    std::unique_ptr<Entry> next;
    Key key;
  };
  template <class Value>
  struct Holding : Entry {
    explicit Holding(Value made) : value(std::move(made)) {}
    Value value;
  };

  template <class Value, class Write, class Make>
  [[gnu::noinline]] Value* learn(std::unique_ptr<Entry>& bucket, std::uint64_t hash, const Write& write,
                                 const Make& make, std::size_t bytes) {
    auto entry = std::make_unique<Holding<Value>>(make());
    Value* value = &entry->value;
    entry->hash = hash;
    entry->key = write(Key{});
    constexpr std::size_t overhead = 256;
    constexpr std::size_t bytes_a_word = 40;
    bytes_ += overhead + sizeof(Value) + bytes + bytes_a_word * entry->key.words.size();
    entry->next = std::move(bucket);
    bucket = std::move(entry);
    return value;
  }

  std::vector<std::unique_ptr<Entry>> buckets_{std::size_t{1} << bucket_bits};
  std::size_t bytes_ = 0;
};

/// A value that is in a memo, or else has just been made.
template <class Value>
class Recalled {
 public:
  template <class Describe, class Make>
  Recalled(Memo* memo, const Describe& describe, const Make& make, std::size_t bytes)
      : value_(memo != nullptr ? memo->find<Value>(describe, make, bytes) : nullptr) {
    if (value_ == nullptr) value_ = &own_.emplace(make());
  }
  Recalled(const Recalled&) = delete;
  Recalled& operator=(const Recalled&) = delete;

  Value& operator*() const { return *value_; }
  Value* operator->() const { return value_; }

 private:
  Value* value_;
  std::optional<Value> own_;
};

/// What `make` gives. `describe` is called with a `KeyWriter`. `memo` may be null.
template <class Describe, class Make>
Recalled<std::invoke_result_t<Make>> recall(Memo* memo, const Describe& describe, const Make& make,
                                            std::size_t bytes = 0) {
  return {memo, describe, make, bytes};
}

/// A pointer to the same object with its own reference count, so that threads do not contend for a shared
/// one.
template <class Value>
std::shared_ptr<Value> with_own_refcount(const std::shared_ptr<Value>& shared) {
  return {std::make_shared<std::shared_ptr<Value>>(shared), shared.get()};
}

}  // namespace areacast
