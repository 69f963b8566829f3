from geopy.distance import great_circle


def crow_flies(start, end):
    return great_circle((start.y, start.x), (end.y, end.x)).km
