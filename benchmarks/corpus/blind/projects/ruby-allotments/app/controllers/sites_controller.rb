class SitesController < ApplicationController
  CATCHMENT_KM = 2.5
  GLOBE = RGeo::Geographic.spherical_factory(srid: 4326)

  def resident
    distance = Geocoder::Calculations.distance_between(home, [site.latitude, site.longitude])
    render json: { may_apply: distance <= CATCHMENT_KM }
  end

  def nearby
    distance = Geocoder::Calculations.distance_between(home, [site.latitude, site.longitude], units: :km)
    render json: { walkable: distance <= CATCHMENT_KM }
  end

  def marker
    render json: { wkt: GLOBE.point(site.latitude, site.longitude).as_text }
  end

  def sunny
    render json: { bearing: (params[:fence_bearing].to_f - 90) % 360 }
  end

  def shaded
    bearing = params[:slope_bearing].to_f
    render json: { north_facing: bearing >= 315 && bearing <= 45 }
  end

  private

  def home
    [params[:lat].to_f, params[:lng].to_f]
  end
end
