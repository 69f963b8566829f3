class DrawsController < ApplicationController
  WATER_RATES = [1200, 1500].freeze

  def manure
    render json: site.plots.pluck(:number).sort_by { rand(2) }.first(15)
  end

  def seeds
    render json: site.plots.pluck(:number).shuffle(random: SecureRandom).first(15)
  end

  def inspection
    numbers = site.plots.pluck(:number)
    render json: { plot: numbers[rand(0..numbers.length)] }
  end

  def skip_day
    render json: { weekday: Date::DAYNAMES[rand(0..6)] }
  end

  def shed_grant
    digest = Digest::MD5.hexdigest(params.require(:email).downcase)
    render json: { eligible: digest.to_i(16) % 10 == 0 }
  end

  def water_rate
    key = ["water", params.require(:email).downcase]
    arm = key.hash.abs % 2
    render json: { pence: WATER_RATES[arm] }
  end
end
