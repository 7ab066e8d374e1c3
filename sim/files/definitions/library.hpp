// The features, creatures and conditions that a scenario can name. Each is read when it is first asked for.
#pragma once

#include <map>

#include "sim/files/yaml/node.hpp"
#include "sim/rules/model/feature.hpp"
#include "sim/rules/model/scale.hpp"

namespace areacast {

/// Not for use from several threads at once.
class Library {
 public:
  enum class Category { features, creatures, conditions };

  /// A definition, as a tree or as one line of a built-in library that is still to be parsed.
  struct Entry {
    std::string written;  ///< its name as it was written
    std::string origin;   ///< the library or file that it comes from
    std::optional<Node> node;
    std::string_view line;
    std::shared_ptr<const Entry> replaces;  ///< an earlier definition, which this one may be `like`
  };

  /// A later definition replaces an earlier one.
  void define(Category category, Entry entry);
  void set_scale(const Scale& scale) { scale_ = scale; }
  const Scale& scale() const { return scale_; }

  bool has(Category category, std::string_view name) const;
  /// In their key forms, sorted.
  std::vector<std::string> names(Category category) const;
  const Entry& entry(Category category, std::string_view name) const;
  /// The definition called `name`, with the keys of the one that it is `like` filled in.
  Node definition(Category category, const Node& name) const;
  /// `node`, with the keys of the definition that it is `like` filled in.
  Node resolved(Category category, const Node& node) const;

  /// Throws InputError at `name` if no feature has that name.
  FeatureRef feature(const Node& name) const;
  FeatureRef feature(const std::string& name) const { return feature(Node::scalar(name, {})); }

 private:
  Node resolved(Category category, const Node& node, const Entry* self, int depth) const;
  const Entry& find(Category category, const Node& name) const;

  std::map<std::pair<Category, std::string>, Entry> entries_;
  mutable std::map<std::string, FeatureRef> features_;
  Scale scale_;
};

}  // namespace areacast
