using Microsoft.EntityFrameworkCore;

namespace Waterworks.Data;

public class Meter
{
    public int Id { get; set; }
    public required string Serial { get; set; }
    public required string Account { get; set; }
    public int Litres { get; set; }
}

public class Leak
{
    public int Id { get; set; }
    public int Severity { get; set; }
    public required string District { get; set; }
    public DateTime ReportedAt { get; set; }
}

public class WaterContext(DbContextOptions<WaterContext> options) : DbContext(options)
{
    public DbSet<Meter> Meters => Set<Meter>();
    public DbSet<Leak> Leaks => Set<Leak>();

    protected override void OnModelCreating(ModelBuilder model)
    {
        model.Entity<Meter>().HasIndex(m => m.Serial).IsUnique();
        model.Entity<Meter>().HasIndex(m => m.Account);
    }
}
