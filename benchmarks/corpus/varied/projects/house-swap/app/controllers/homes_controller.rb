class HomesController < ApplicationController
  def index
    render json: Home.by_country
  end

  def show
    home = Home.find_by!(slug: params[:id])
    render json: {
      address: home.address, next_stay: home.next_stay(Date.current), guests: home.nights_by_guest,
      calendar: home.calendar, fee: Rotation.service_fee(home), layout: Rotation.layout(home),
      season: Rotation.season(Date.current.yday)
    }
  end

  def nearby
    lat, lng = params.values_at(:lat, :lng).map(&:to_f)
    homes = Home.all.select { |home| home.walkable_from?(lat, lng, 3) }
    render json: homes.map { |home| [home.slug, home.km_from(lat, lng)] }
  end

  def viewport
    south, west, north, east = params.values_at(:sw_lat, :sw_lng, :ne_lat, :ne_lng).map(&:to_f)
    render json: Home.where(latitude: south..north, longitude: west..east)
  end

  def spotlight
    homes = Home.all.to_a
    render json: [Rotation.front_page(homes), Rotation.sidebar(homes), Rotation.free_year(homes), Rotation.photo_shoot(homes)]
  end
end
