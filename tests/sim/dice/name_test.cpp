#include "sim/dice/name.hpp"

#include <doctest/doctest.h>

namespace areacast {

TEST_CASE("an accent is the same however it is typed") {
  CHECK(key_form("E\u0301pe\u0301e") == "\u00E9p\u00E9e");
}

}  // namespace areacast
