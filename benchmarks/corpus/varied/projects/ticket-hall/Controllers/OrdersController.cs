using System.Data;
using Dapper;
using Microsoft.AspNetCore.Mvc;
using TicketHall.Models;

namespace TicketHall.Controllers;

[ApiController, Route("shows/{show}")]
public class OrdersController(IDbConnection db) : ControllerBase
{
    private List<Order> Load(int show) =>
        db.Query<Order>("SELECT * FROM Orders WHERE ShowId = @show ORDER BY Id", new { show }).ToList();

    [HttpGet("front-row")]
    public IEnumerable<Order> FrontRow(int show)
    {
        var orders = Load(show);
        orders.Sort();
        return orders.GetRange(0, Math.Min(24, orders.Count));
    }

    [HttpGet("backstage")]
    public IEnumerable<Order> Backstage(int show) =>
        Load(show).Order().Take(6);

    [HttpGet("groups")]
    public IEnumerable<Order> Groups(int show, int page)
    {
        var orders = Load(show).ToArray();
        Array.Sort(orders.Select(o => -o.Seats).ToArray(), orders);
        return orders.Skip(page * 20).Take(20);
    }

    [HttpGet("door")]
    public object Door(int show)
    {
        var orders = Load(show);
        var byEmail = orders.ToDictionary(o => o.Email.ToLowerInvariant(), o => o.Seats);
        var byCode = orders.ToDictionary(o => o.Code, o => o.Seats);
        return new { byEmail, byCode };
    }

    [HttpGet("valid/{code}")]
    public bool Valid(int show, string code)
    {
        var codes = Load(show).Select(o => o.Code).OrderBy(c => c).ToList();
        return codes.BinarySearch(code, StringComparer.Ordinal) >= 0;
    }

    [HttpGet("exists/{id}")]
    public bool Exists(int show, int id) =>
        Load(show).ConvertAll(o => o.Id).BinarySearch(id) >= 0;

    [HttpPost("upgrade")]
    public Order[] Upgrade(int show)
    {
        var orders = Load(show).ToArray();
        for (var i = 0; i < orders.Length - 1; i++)
        {
            var j = Random.Shared.Next(i + 1, orders.Length);
            (orders[i], orders[j]) = (orders[j], orders[i]);
        }
        return orders;
    }

    [HttpPost("interval-drinks")]
    public IEnumerable<Order> Drinks(int show) =>
        Load(show).OrderBy(_ => Guid.NewGuid()).Take(10);
}
