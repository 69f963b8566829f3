class Home < ApplicationRecord
  has_many :stays

  def self.by_country
    order(:slug).chunk(&:country).map { |country, homes| { country: country, homes: homes.size } }
  end

  def next_stay(day)
    stays.order(:starts_on).to_a.bsearch { |stay| stay.starts_on >= day }
  end

  def nights_by_guest
    stays.pluck(:guest_email, :nights).to_h
  end

  def calendar
    stays.pluck(:starts_on, :nights).to_h
  end

  def walkable_from?(lat, lng, max_km)
    Geocoder::Calculations.distance_between([latitude, longitude], [lat, lng]) <= max_km
  end

  def km_from(lat, lng)
    Geocoder::Calculations.distance_between([latitude, longitude], [lat, lng], units: :km)
  end

  def address
    Geocoder.search([longitude, latitude]).first&.address
  end
end
