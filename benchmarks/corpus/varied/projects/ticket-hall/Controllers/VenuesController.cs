using System.Data;
using Dapper;
using Microsoft.AspNetCore.Mvc;

namespace TicketHall.Controllers;

[ApiController, Route("venues")]
public class VenuesController(IDbConnection db) : ControllerBase
{
    [HttpPut("{id}")]
    public int Move(int id, double lat, double lon) =>
        db.Execute("UPDATE Venues SET Place = geography::Point(@lon, @lat, 4326) WHERE Id = @id", new { id, lat, lon });

    [HttpGet]
    public IEnumerable<int> Near(double lat, double lon) =>
        db.Query<int>("SELECT Id FROM Venues WHERE Place.STDistance(geography::Point(@lat, @lon, 4326)) < 30000", new { lat, lon });

    [HttpGet("presale")]
    public int PresaleDay(string email)
    {
        var code = StringComparer.OrdinalIgnoreCase.GetHashCode(email);
        return (code & 0x7FFFFFFF) % 3;
    }

    [HttpGet("spot")]
    public bool FollowSpotReaches(double azimuth, double fromAzimuth, double toAzimuth) =>
        (azimuth - fromAzimuth + 360) % 360 <= (toAzimuth - fromAzimuth + 360) % 360;
}
