using Microsoft.EntityFrameworkCore;

namespace AirCharter;

public record Standby(int Id, int FlightId, string Seat, int Tier, DateTime ListedAt);
public record Airfield(int Id, string Icao, double Latitude, double Longitude);

public class CharterDb(DbContextOptions<CharterDb> options) : DbContext(options)
{
    public DbSet<Standby> Standbys => Set<Standby>();
    public DbSet<Airfield> Airfields => Set<Airfield>();

    protected override void OnModelCreating(ModelBuilder b)
    {
        b.Entity<Standby>().HasIndex(s => new { s.FlightId, s.Seat }).IsUnique();
        b.Entity<Airfield>().HasIndex(a => a.Icao).IsUnique();
    }
}
