namespace AirCharter;

public class GateDesk(CharterDb db)
{
    public IEnumerable<Standby> Clear(int flight, int seats)
    {
        var queue = new PriorityQueue<Standby, int>();
        foreach (var s in db.Standbys.Where(s => s.FlightId == flight).OrderBy(s => s.ListedAt))
            queue.Enqueue(s, s.Tier);
        while (seats-- > 0 && queue.TryDequeue(out var next, out _))
            yield return next;
    }

    public List<Standby> Board(int flight)
    {
        var list = db.Standbys.Where(s => s.FlightId == flight).ToList();
        list.Sort((x, y) => (x.Tier, x.ListedAt, x.Id).CompareTo((y.Tier, y.ListedAt, y.Id)));
        return list.Take(12).ToList();
    }

    public Standby[] ByFlight()
    {
        var rows = db.Standbys.ToArray();
        Array.Sort(rows, (x, y) => (x.ListedAt, x.Id).CompareTo((y.ListedAt, y.Id)));
        Array.Sort(rows, (x, y) => x.FlightId.CompareTo(y.FlightId));
        return rows;
    }

    public Dictionary<string, Standby> Seats(int flight) =>
        db.Standbys.Where(s => s.FlightId == flight).ToDictionary(s => s.Seat);

    public IList<Standby> Today()
    {
        var bySeat = new SortedList<string, Standby>();
        foreach (var s in db.Standbys.Where(s => s.ListedAt >= DateTime.UtcNow.Date))
            bySeat[s.Seat] = s;
        return bySeat.Values;
    }

    public IEnumerable<Standby> Screening(int flight) =>
        db.Standbys.Where(s => s.FlightId == flight).AsEnumerable().OrderBy(_ => Random.Shared.Next(2)).Take(3);
}
