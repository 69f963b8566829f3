#include <cmath>
#include <numbers>

#include "loft.h"

namespace {
constexpr double kEarthMetres = 6371008.8;

double radians(double degrees) { return degrees * std::numbers::pi / 180.0; }
}  // namespace

double velocity(Place release, Place home, double minutes) {
    const double dLat = home.lat - release.lat;
    const double dLon = home.lon - release.lon;
    const double h = std::pow(std::sin(dLat / 2), 2) +
                     std::cos(radians(release.lat)) * std::cos(radians(home.lat)) * std::pow(std::sin(dLon / 2), 2);
    return 2 * kEarthMetres * std::asin(std::sqrt(h)) / minutes;
}

bool longDistance(Place release, Place home) {
    const double dLat = radians(home.lat - release.lat);
    const double dLon = radians(home.lon - release.lon);
    const double h = std::pow(std::sin(dLat / 2), 2) +
                     std::cos(radians(release.lat)) * std::cos(radians(home.lat)) * std::pow(std::sin(dLon / 2), 2);
    return 2 * kEarthMetres * std::asin(std::sqrt(h)) >= 700000.0;
}

bool tailwind(double courseDeg, double windToDeg) {
    return windToDeg > courseDeg - 30.0 && windToDeg < courseDeg + 30.0;
}

double crosswindAngle(double courseDeg, double windToDeg) {
    const double gap = std::fabs(courseDeg - windToDeg);
    return gap > 180.0 ? 360.0 - gap : gap;
}
