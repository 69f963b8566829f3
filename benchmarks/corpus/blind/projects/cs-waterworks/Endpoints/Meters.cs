using Microsoft.EntityFrameworkCore;
using Waterworks.Data;

namespace Waterworks.Endpoints;

public static class Meters
{
    public static void MapMeters(this WebApplication app)
    {
        app.MapGet("/meters/readings", (WaterContext db) =>
            db.Meters.ToDictionaryAsync(m => m.Serial, m => m.Litres));
        app.MapGet("/meters/billing-run", (WaterContext db) =>
            db.Meters.ToDictionaryAsync(m => m.Account, m => m.Litres));
        app.MapGet("/meters/known/{serial}", Known);
        app.MapGet("/accounts/known/{account}", KnownAccount);
        app.MapGet("/meters/median", Median);
        app.MapGet("/meters/block/{litres}", Block);
    }

    private static readonly int[] BlockCeilings = [6_000, 15_000, 30_000, 60_000];

    private static int Block(int litres)
    {
        int low = 0, high = BlockCeilings.Length - 1;
        while (low <= high)
        {
            var mid = low + (high - low) / 2;
            if (BlockCeilings[mid] < litres) low = mid + 1;
            else high = mid - 1;
        }
        return low;
    }

    private static async Task<bool> Known(WaterContext db, string serial)
    {
        var serials = await db.Meters.Select(m => m.Serial).ToArrayAsync();
        Array.Sort(serials, StringComparer.Ordinal);
        return Array.BinarySearch(serials, serial, StringComparer.Ordinal) >= 0;
    }

    private static async Task<bool> KnownAccount(WaterContext db, string account)
    {
        var accounts = await db.Meters.Select(m => m.Account).ToArrayAsync();
        Array.Sort(accounts, StringComparer.Ordinal);
        return Array.BinarySearch(accounts, account, StringComparer.OrdinalIgnoreCase) >= 0;
    }

    private static async Task<int> Median(WaterContext db)
    {
        var litres = await db.Meters.Select(m => m.Litres).ToArrayAsync();
        BubbleSort(litres);
        return litres[litres.Length / 2];
    }

    private static void BubbleSort(int[] values)
    {
        for (var pass = 1; pass < values.Length; pass++)
        {
            for (var i = 0; i < values.Length - pass - 1; i++)
            {
                if (values[i] > values[i + 1])
                    (values[i], values[i + 1]) = (values[i + 1], values[i]);
            }
        }
    }
}
