using System.Security.Cryptography;
using System.Text;

namespace Waterworks.Endpoints;

public static class Customers
{
    public static void MapCustomers(this WebApplication app)
    {
        app.MapPost("/customers/water-butts", WaterButts);
        app.MapPost("/customers/garden-audits", GardenAudits);
        app.MapPost("/customers/tap-samples", TapSamples);
        app.MapGet("/customers/{account}/seasonal-tariff", SeasonalTariff);
        app.MapGet("/customers/{account}/leak-allowance", LeakAllowance);
    }

    private static IEnumerable<string> WaterButts(string[] accounts) =>
        accounts.OrderBy(_ => Random.Shared.Next(3)).Take(100);

    private static IEnumerable<string> GardenAudits(string[] accounts) =>
        accounts.OrderBy(_ => Random.Shared.NextDouble()).Take(25);

    private static List<string> TapSamples(string[] accounts)
    {
        var chosen = new List<string>();
        var seed = DateTime.Today.DayOfYear;
        for (var visit = 0; visit < 12; visit++)
        {
            var random = new Random(seed);
            chosen.Add(accounts[random.Next(accounts.Length)]);
        }
        return chosen;
    }

    private static bool SeasonalTariff(string account) =>
        (HashCode.Combine(account, "seasonal") & int.MaxValue) % 100 < 25;

    private static bool LeakAllowance(string account) =>
        BitConverter.ToUInt32(SHA256.HashData(Encoding.UTF8.GetBytes(account))) % 100 < 25;
}
