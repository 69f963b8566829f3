require "json"
require "sequel"
require "sinatra/base"
require_relative "lib/contest"
require_relative "lib/antenna"

DB = Sequel.connect(ENV.fetch("DATABASE_URL"))

class HamLog < Sinatra::Base
  get("/score") { Contest.score.to_json }
  get("/score/:band") { Contest.band_score(params[:band]).to_json }
  get("/bands") { [Contest.band_counts, Contest.station_counts].to_json }
  get("/awards") { [Contest.awards, Contest.honour_roll].to_json }
  post("/net") { [Contest.net_control, Contest.check_in_order].to_json }
  get("/bureau/:call") { Contest.bureau_file(params[:call]) }
  get("/channel") { Antenna.channel(params[:khz].to_i).to_json }

  get "/aim/:id" do
    contact = DB[:contacts].first(id: params[:id])
    lat, lon = params.values_at(:lat, :lon).map(&:to_f)
    aim = Antenna.new(lat, lon)
    { km: aim.km(contact), side: aim.side(contact), wkt: aim.wkt, rotor: aim.rotor(params[:bearing].to_f, params[:offset].to_f) }.to_json
  end
end
