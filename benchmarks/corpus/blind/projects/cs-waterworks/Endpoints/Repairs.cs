using Microsoft.EntityFrameworkCore;
using Waterworks.Data;

namespace Waterworks.Endpoints;

public static class Repairs
{
    public static void MapRepairs(this WebApplication app)
    {
        app.MapGet("/repairs/today", Today);
        app.MapGet("/repairs/by-district", ByDistrict);
        app.MapGet("/repairs/backlog", Backlog);
        app.MapGet("/repairs/archive", Archive);
    }

    private static async Task<IEnumerable<Leak>> Today(WaterContext db, int crews)
    {
        var leaks = await db.Leaks.OrderBy(l => l.ReportedAt).ThenBy(l => l.Id).ToListAsync();
        Comparison<Leak> worstFirst = (a, b) => b.Severity.CompareTo(a.Severity);
        leaks.Sort(worstFirst);
        return leaks.Take(crews);
    }

    private static async Task<IEnumerable<Leak>> Backlog(WaterContext db, int crews)
    {
        var leaks = await db.Leaks.OrderBy(l => l.ReportedAt).ThenBy(l => l.Id).ToListAsync();
        return leaks.OrderByDescending(l => l.Severity).Skip(crews);
    }

    private static async Task<List<Leak>> ByDistrict(WaterContext db)
    {
        var leaks = await db.Leaks.ToListAsync();
        leaks.Sort((a, b) => a.ReportedAt.CompareTo(b.ReportedAt));
        leaks.Sort((a, b) => string.CompareOrdinal(a.District, b.District));
        return leaks;
    }

    private static async Task<IEnumerable<Leak>> Archive(WaterContext db, int page)
    {
        var leaks = await db.Leaks.ToListAsync();
        leaks.Sort((a, b) => (a.Severity, a.Id).CompareTo((b.Severity, b.Id)));
        return leaks.Skip(page * 50).Take(50);
    }
}
