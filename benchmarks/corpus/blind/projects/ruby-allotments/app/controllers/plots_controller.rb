class PlotsController < ApplicationController
  def plan
    render json: site.plots.to_h { |plot| [plot.number, plot.tenant_email] }
  end

  def rents
    invoices = site.plots.pluck(:tenant_email, :rent_pence).to_h
    render json: { invoices: invoices, total: invoices.values.sum }
  end

  def paths
    runs = site.plots.walking_order.chunk(&:path)
    render json: runs.map { |path, plots| { path: path, plots: plots.size } }
  end

  def crops
    runs = site.plots.walking_order.chunk(&:main_crop)
    render json: runs.map { |crop, plots| { crop: crop, area: plots.sum(&:square_metres) } }
  end

  def offers
    render json: site.applicants.order(:created_at).sort_by(&:priority).first(params[:vacant].to_i)
  end

  def largest
    render json: site.plots.sort_by { |plot| [-plot.square_metres, plot.id] }.first(5)
  end

  def band
    render json: { band: RentBands.for(params[:area].to_i) }
  end
end
