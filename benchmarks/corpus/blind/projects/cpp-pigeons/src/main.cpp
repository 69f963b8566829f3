#include <iostream>
#include <string>

#include "loft.h"

namespace {
void print(const Flock& flock) {
    for (const auto& bird : flock) std::cout << bird.ring << ' ' << bird.loft << '\n';
}

void print(const std::vector<std::string>& lines) {
    for (const auto& line : lines) std::cout << line << '\n';
}
}  // namespace

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    const std::string command = argv[1];
    const auto number = [&](int at) { return std::stod(argv[at]); };

    if (command == "section") std::cout << poolSection(argv[2]) << ' ' << clockBatch(argv[2]) << '\n';
    else if (command == "wind" && argc == 4)
        std::cout << tailwind(number(2), number(3)) << ' ' << crosswindAngle(number(2), number(3)) << '\n';
    else if (command == "velocity" && argc == 7) {
        const Place release{number(2), number(3)}, home{number(4), number(5)};
        std::cout << velocity(release, home, number(6)) << ' ' << longDistance(release, home) << '\n';
    } else {
        const Flock flock = readEntries(argv[2]);
        if (flock.empty()) return 1;
        if (command == "trophies") print(trophies(flock));
        if (command == "diplomas") print(diplomas(flock));
        if (command == "lofts") print(loftSheet(flock));
        if (command == "points") print(pointsSheet(flock));
        if (command == "arrivals") print(arrivals(flock));
        if (command == "ladder") print(arrivalsByPoints(flock));
        if (command == "median") std::cout << medianMinute(flock) << '\n';
        if (command == "baskets") print(basketOrder(flock));
        if (command == "auction") print(auctionOrder(flock));
        if (command == "checks") print(Flock{dopingTest(flock), ringCheck(flock)});
        if (command == "both-lofts" && argc == 4) print(sharedLofts(flock, readEntries(argv[3])));
        if (command == "both-rings" && argc == 4) print(sharedRings(flock, readEntries(argv[3])));
    }
}
