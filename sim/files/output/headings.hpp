// What the log calls tokens, places and features, and the heading that it gives each step.
#pragma once

#include "sim/rules/encounter.hpp"

namespace areacast {

using Phrases = std::vector<std::string>;

std::string joined(const Phrases& phrases, std::string_view with = ", ");

class LogNames {
 public:
  explicit LogNames(const Encounter& after) : after_(after), scale_(after.map->scale) {}

  std::string heading_of(const Step& step) const;

 protected:
  const std::string& name(TokenId token) const { return after_[token].name(); }
  std::string place_text(const Where& where) const;
  std::string place_text(const step::Place& place) const;
  std::string title(const Feature& feature) const;
  std::string feature_text(const FeatureRef& feature, std::optional<TokenId> by) const;
  std::string aim_text(const step::Use& use) const;
  std::string pose_text(const step::Use& use) const;

  const Encounter& after_;
  const Scale& scale_;
};

}  // namespace areacast
