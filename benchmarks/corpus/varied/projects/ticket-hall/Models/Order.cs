namespace TicketHall.Models;

public class Order : IComparable<Order>
{
    public int Id { get; set; }
    public string Code { get; set; } = "";
    public string Email { get; set; } = "";
    public int Loyalty { get; set; }
    public int Seats { get; set; }

    public int CompareTo(Order? other) => other is null ? 1 : other.Loyalty.CompareTo(Loyalty);
}
