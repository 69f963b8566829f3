#pragma once
#include <cstdint>
#include <string>
#include <vector>

struct Waypoint {
  double lat;
  double lon;
  int urgency;
  std::int64_t stamp;
};

using Route = std::vector<Waypoint>;

double LegMetres(const Waypoint& a, const Waypoint& b);
double HomeMetres(const Waypoint& a, const Waypoint& home);
bool BatteryReaches(const Waypoint& a, const Waypoint& home, double range_m);
bool NearPad(const Waypoint& a, const Waypoint& pad);
double NormaliseLongitude(double lon);
bool FacingTarget(double yaw_deg, double bearing_deg);
bool InsideFence(const std::vector<std::pair<double, double>>& fence, double x, double y);
Route Sortie(Route plan);
Route Replay(Route fixes);
bool HasFrame(const Route& fixes, std::int64_t stamp);
bool HasUrgency(const Route& plan, int urgency);
std::size_t FirstAfter(const Route& fixes, std::int64_t stamp);
std::size_t SpotCheck(std::size_t frames);
int UploadSlot(const std::string& airframe);
