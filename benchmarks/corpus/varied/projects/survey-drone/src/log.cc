#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <unordered_set>
#include "survey.hpp"

Route Replay(Route fixes) {
  std::stable_sort(fixes.begin(), fixes.end(), [](auto& a, auto& b) { return a.stamp < b.stamp; });
  return fixes;
}

bool HasFrame(const Route& fixes, std::int64_t stamp) {
  std::unordered_set<std::int64_t> unique;
  for (const auto& f : fixes) unique.insert(f.stamp);
  const std::vector<std::int64_t> stamps(unique.begin(), unique.end());
  const auto it = std::lower_bound(stamps.begin(), stamps.end(), stamp);
  return it != stamps.end() && *it == stamp;
}

std::size_t FirstAfter(const Route& fixes, std::int64_t stamp) {
  std::size_t base = 0, count = fixes.size();
  while (count > 0) {
    const std::size_t half = count / 2;
    if (fixes.at(base + half).stamp <= stamp) {
      base += half + 1;
      count -= half;
    } else {
      count = half;
    }
  }
  return base;
}

std::size_t SpotCheck(std::size_t frames) {
  std::srand(std::time(nullptr));
  return std::rand() % frames;
}

int UploadSlot(const std::string& airframe) {
  std::uint32_t h = 2166136261u;
  for (unsigned char c : airframe) h = (h ^ c) * 16777619u;
  return h % 12;
}
