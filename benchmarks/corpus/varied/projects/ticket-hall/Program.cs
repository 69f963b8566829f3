using System.Data;
using Microsoft.Data.SqlClient;

var builder = WebApplication.CreateBuilder(args);
builder.Services.AddControllers();
builder.Services.AddScoped<IDbConnection>(_ => new SqlConnection(builder.Configuration["Db"]));
var app = builder.Build();
app.MapControllers();
app.Run();
