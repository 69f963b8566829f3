#include <crow.h>
#include "survey.hpp"

static Route Parse(const crow::json::rvalue& list) {
  Route route;
  for (const auto& w : list) route.push_back({w["lat"].d(), w["lon"].d(), static_cast<int>(w["urgency"].i()), w["stamp"].i()});
  return route;
}

int main() {
  crow::SimpleApp app;
  CROW_ROUTE(app, "/plan").methods(crow::HTTPMethod::POST)([](const crow::request& req) {
    const auto body = crow::json::load(req.body);
    const Route plan = Sortie(Parse(body["waypoints"]));
    std::vector<std::pair<double, double>> fence;
    for (const auto& p : body["fence"]) fence.emplace_back(p[0].d(), p[1].d());
    crow::json::wvalue out;
    out["leg"] = LegMetres(plan.at(0), plan.at(1));
    out["home"] = HomeMetres(plan.back(), plan.front());
    out["reaches"] = BatteryReaches(plan.back(), plan.front(), body["range"].d());
    out["landed"] = NearPad(plan.back(), plan.front());
    out["next_lon"] = NormaliseLongitude(plan.back().lon + body["step"].d());
    out["facing"] = FacingTarget(body["yaw"].d(), body["bearing"].d());
    out["fenced"] = InsideFence(fence, body["x"].d(), body["y"].d());
    out["urgent"] = HasUrgency(plan, 3);
    return out;
  });
  CROW_ROUTE(app, "/log").methods(crow::HTTPMethod::POST)([](const crow::request& req) {
    const auto body = crow::json::load(req.body);
    const Route fixes = Parse(body["fixes"]);
    crow::json::wvalue out;
    out["frame"] = HasFrame(fixes, body["at"].i());
    out["resume"] = FirstAfter(Replay(fixes), body["at"].i());
    out["check"] = SpotCheck(body["frames"].u());
    out["slot"] = UploadSlot(body["airframe"].s());
    return out;
  });
  app.port(9100).run();
}
