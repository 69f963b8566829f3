using GeoCoordinatePortable;
using NetTopologySuite.Geometries;

namespace Waterworks.Endpoints;

public record Fix(double Latitude, double Longitude);

public record Connection(Fix Main, Fix House);

public record Bend(double BearingIn, double BearingOut);

public static class Network
{
    private const decimal PricePerMetre = 84m;
    private const double ShutoffMetres = 150;

    public static void MapNetwork(this WebApplication app)
    {
        app.MapPost("/network/connection-quote", Quote);
        app.MapPost("/network/shutoff", Shutoff);
        app.MapPost("/network/pressure-zone", PressureZone);
        app.MapPost("/network/thrust-block", ThrustBlock);
        app.MapPost("/network/elbow", Elbow);
    }

    private static Point ToPoint(Fix fix) => new(fix.Longitude, fix.Latitude) { SRID = 4326 };

    private static decimal Quote(Connection job)
    {
        var trench = new LineString([ToPoint(job.Main).Coordinate, ToPoint(job.House).Coordinate]);
        var metres = trench.Length;
        return (decimal)metres * PricePerMetre;
    }

    private static bool Shutoff(Connection job)
    {
        var valve = new GeoCoordinate(job.Main.Latitude, job.Main.Longitude);
        var house = new GeoCoordinate(job.House.Latitude, job.House.Longitude);
        return valve.GetDistanceTo(house) <= ShutoffMetres;
    }

    private static bool PressureZone(Connection job)
    {
        var pump = ToPoint(job.Main);
        var station = new GeoCoordinate(pump.X, pump.Y);
        return station.GetDistanceTo(new GeoCoordinate(job.House.Latitude, job.House.Longitude)) <= 2000;
    }

    private static bool ThrustBlock(Bend bend) => Math.Abs(bend.BearingOut - bend.BearingIn) >= 45;

    private static double Elbow(Bend bend) => Math.Abs(Math.IEEERemainder(bend.BearingOut - bend.BearingIn, 360));
}
