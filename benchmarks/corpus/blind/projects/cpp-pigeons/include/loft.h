#pragma once

#include <string>
#include <vector>

struct Pigeon {
    std::string ring;
    std::string loft;
    int points;
    int clockedMinute;
};

struct Place {
    double lat;
    double lon;
};

using Flock = std::vector<Pigeon>;

Flock readEntries(const std::string& file);

Flock trophies(Flock flock);
Flock diplomas(Flock flock);
Flock loftSheet(Flock flock);
Flock pointsSheet(Flock flock);
std::vector<std::string> arrivals(const Flock& flock);
std::vector<std::string> arrivalsByPoints(const Flock& flock);
std::vector<std::string> sharedLofts(const Flock& first, const Flock& second);
std::vector<std::string> sharedRings(const Flock& first, const Flock& second);
int medianMinute(const Flock& flock);

Flock basketOrder(Flock flock);
Flock auctionOrder(Flock flock);
Pigeon dopingTest(const Flock& flock);
Pigeon ringCheck(const Flock& flock);
int poolSection(const std::string& loft);
int clockBatch(const std::string& loft);

double velocity(Place release, Place home, double minutes);
bool longDistance(Place release, Place home);
bool tailwind(double courseDeg, double windToDeg);
double crosswindAngle(double courseDeg, double windToDeg);
