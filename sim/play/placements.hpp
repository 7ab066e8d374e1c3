// Remembers where each step's area landed, so that later runs do its geometry again only if something moved.
#pragma once

#include "sim/play/order.hpp"

namespace areacast {

/// For one script and one thread.
class Placements {
 public:
  /// The preview of the order at `index`, if it is a use whose targets follow from where things stand.
  /// It is good until the next call.
  const Outcome* find(const Encounter& encounter, const Order& order, std::size_t index);

 private:
  struct Stance {
    bool present = false;
    std::shared_ptr<const Character> character;
    Box box;
  };
  struct Entry {
    Revision board{};
    std::shared_ptr<const Rules> rules;
    std::vector<Stance> tokens;
    Outcome preview;

    bool fits(const Encounter& encounter) const;
  };

  std::vector<std::unique_ptr<Entry>> entries_;
};

}  // namespace areacast
