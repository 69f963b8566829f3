namespace AirCharter;

public static class Legs
{
    public static object Progress(Airfield a, Airfield b, double done)
    {
        var lat = a.Latitude + (b.Latitude - a.Latitude) * done;
        var lon = a.Longitude + (b.Longitude - a.Longitude) * done;
        return new { lat, lon };
    }

    public static bool Eastbound(Airfield a, Airfield b) => Math.IEEERemainder(b.Longitude - a.Longitude, 360) > 0;

    public static object Line(Airfield a, Airfield b) => new
    {
        type = "MultiPoint",
        coordinates = new[] { a, b }.Select(f => new[] { f.Latitude, f.Longitude }),
    };
}
