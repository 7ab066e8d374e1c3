#include "sim/play/order.hpp"

namespace areacast {

Played play(Encounter& encounter, const Order& order) { return {order.step, encounter.apply(order.step)}; }

}  // namespace areacast
