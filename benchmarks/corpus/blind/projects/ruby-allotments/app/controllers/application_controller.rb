class ApplicationController < ActionController::API
  private

  def site
    @site ||= Site.find(params[:id])
  end
end
