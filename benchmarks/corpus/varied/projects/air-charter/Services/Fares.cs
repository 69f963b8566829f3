using System.Security.Cryptography;
using System.Text;

namespace AirCharter;

public static class Fares
{
    public static bool Discount(string email) => (uint)HashCode.Combine(email, "spring") % 100 < 20;

    public static bool Lounge(string email)
    {
        var digest = SHA256.HashData(Encoding.UTF8.GetBytes(email));
        return BitConverter.ToUInt32(digest) % 100 < 20;
    }

    public static int Voucher()
    {
        var roll = RandomNumberGenerator.GetBytes(1);
        return roll[0] % 100 + 1;
    }

    public static int BonusMiles() => (RandomNumberGenerator.GetBytes(1)[0] % 8 + 1) * 250;
}
